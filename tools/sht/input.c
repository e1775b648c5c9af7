#include "sht/input.h"

#include "common/tool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_WINDOW = 1 << 20
};

static void fill(input *in)
{
    in->size += gzfread(in->bytes + in->size, 1, in->room - in->size, in->file);
    in->ended = in->size < in->room;
    in->bytes[in->size] = '\0';
    int error;
    const char *message = gzerror(in->file, &error);
    if (error != Z_OK)
        tool_fail("cannot read %s", message); /* zlib puts the path first */
}

static void make_room(input *in, size_t room)
{
    char *bytes = realloc(in->bytes, room + 1);
    if (!bytes)
        tool_fail("%s does not fit in memory", in->path);
    in->bytes = bytes;
    in->room = room;
    fill(in);
}

void input_open(input *in, const char *path)
{
    *in = (input){.path = path, .file = gzopen(path, "rb")}; /* it passes plain files through */
    if (!in->file)
        tool_fail("cannot read %s: %s", path, strerror(errno));
    make_room(in, FIRST_WINDOW);
}

void input_close(input *in)
{
    gzclose(in->file);
    free(in->bytes);
}

void input_advance(input *in, size_t bytes)
{
    in->size -= bytes;
    memmove(in->bytes, in->bytes + bytes, in->size);
    fill(in);
}

void input_widen(input *in, size_t bytes)
{
    while (!in->ended && in->size < bytes)
        make_room(in, 2 * in->room < bytes ? 2 * in->room : bytes);
}
