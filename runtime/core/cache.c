/* An entry is the code, then its whole key, then a checksum of both. It is named by a hash of the
 * key, so the hash only has to spread: two keys with one name displace each other. */
#define _POSIX_C_SOURCE 200809L
#include "core/cache.h"

#include "core/blob.h"
#include "core/cache_folder.h"
#include "core/log.h"
#include "core/settings.h"
#include "core/sized.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    cootrt_cache_info info;
    int folder;
    blob key, content;
    char name[32];
} access_to_entry;

static atomic_int_least64_t hits, misses;

/* FNV-1a */
static uint64_t hash(const char *data, size_t size)
{
    uint64_t value = 0xcbf29ce484222325;
    for (size_t i = 0; i < size; i++)
        value = (value ^ (unsigned char)data[i]) * 0x100000001b3;
    return value;
}

/* With its length, so that no two lists of parts read the same. */
static void add_part(blob *key, const char *part)
{
    blob_print(key, "\n%zu %s", strlen(part), part);
}

/* Whatever it gives, `finish` follows. */
static bool start(access_to_entry *a, const cootrt_plugin_program *program, const char *toolchain,
                  bool create)
{
    *a = (access_to_entry){.folder = -1};
    if (program->flags & COOTRT_PROGRAM_UNCACHED)
        return false;
    a->folder = cache_folder_open(create, &a->info);
    if (a->folder < 0 || *a->info.problem)
        return false;
    blob_print(&a->key, "\ncootrt cache 1, language %d, flags %u", program->language,
               program->flags);
    add_part(&a->key, toolchain);
    for (const char *const *option = program->options; *option; option++)
        add_part(&a->key, *option);
    add_part(&a->key, program->source);
    snprintf(a->name, sizeof a->name, "%016" PRIx64 ENTRY_SUFFIX, hash(a->key.data, a->key.size));
    return !a->key.failed;
}

static void finish(access_to_entry *a)
{
    if (a->folder >= 0)
        close(a->folder);
    free(a->key.data);
    free(a->content.data);
}

/* The size of the code, or 0 if the file does not end in this key and a checksum. Only that end is
 * read, so a file of any size costs little to refuse. */
static size_t code_size(int file, const access_to_entry *a)
{
    struct stat facts;
    size_t tail = a->key.size + sizeof(uint64_t);
    if (!cache_is_private(file) || fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode) ||
        facts.st_size > a->info.max_bytes || lseek(file, -(off_t)tail, SEEK_END) < 0)
        return 0;
    blob end = {0};
    bool ours = blob_read(&end, file, tail) && end.size == tail &&
                memcmp(end.data, a->key.data, a->key.size) == 0;
    free(end.data);
    return ours ? (size_t)facts.st_size - tail : 0;
}

static bool read_checked(int file, size_t checked, blob *content)
{
    uint64_t checksum;
    size_t size = checked + sizeof checksum;
    if (lseek(file, 0, SEEK_SET) != 0 || !blob_read(content, file, size) || content->size != size)
        return false;
    memcpy(&checksum, content->data + checked, sizeof checksum);
    return checksum == hash(content->data, checked);
}

/* The size of the code, or 0 if there is no sound entry. Reading one marks it as used. */
static size_t read_entry(access_to_entry *a)
{
    int file = openat(a->folder, a->name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return 0;
    size_t size = code_size(file, a);
    bool sound = size > 0 && read_checked(file, size + a->key.size, &a->content);
    futimens(file, NULL);
    close(file);
    return sound ? size : 0;
}

int32_t cache_load(const cootrt_plugin_program *program, const char *toolchain,
                   cootrt_code_callback *take, void *user)
{
    access_to_entry a;
    size_t size = start(&a, program, toolchain, false) ? read_entry(&a) : 0;
    bool taken = size > 0 && take(a.content.data, (int64_t)size, user) == COOTRT_OK;
    finish(&a);
    atomic_fetch_add(taken ? &hits : &misses, 1);
    log_message(COOTRT_LOG_DEBUG, "\"%s\" %s", program->name,
                taken ? "comes from the cache" : "is not in the cache");
    return taken;
}

/* Readers see the old file or the new one. After a crash the checksum stands in for an fsync. */
static bool write_entry(const access_to_entry *a)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char draft[80];
    snprintf(draft, sizeof draft, "%x-%lx-%s", (unsigned)getpid(), now.tv_nsec, a->name);
    int file = openat(a->folder, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return false;
    bool written = write_whole(file, a->content.data, a->content.size);
    if (close(file) == 0 && written && renameat(a->folder, draft, a->folder, a->name) == 0)
        return true;
    int cause = errno;
    unlinkat(a->folder, draft, 0);
    errno = cause;
    return false;
}

void cache_store(const cootrt_plugin_program *program, const char *toolchain, const void *code,
                 int64_t size)
{
    access_to_entry a;
    if (start(&a, program, toolchain, true)) {
        blob_add(&a.content, code, (size_t)size);
        blob_add(&a.content, a.key.data, a.key.size);
        uint64_t checksum = hash(a.content.data, a.content.size);
        blob_add(&a.content, &checksum, sizeof checksum);
        if (!a.content.failed && !write_entry(&a))
            text_append(a.info.problem, sizeof a.info.problem, "%s", strerror(errno));
        cache_folder_trim(a.folder, a.info.max_bytes, &a.info);
    }
    if (*a.info.problem)
        log_message(COOTRT_LOG_INFO, "\"%s\" is not kept in the cache %s: %s", program->name,
                    a.info.folder, a.info.problem);
    finish(&a);
}

static cootrt_status survey(int64_t bytes_to_keep, cootrt_cache_info *info)
{
    TRY(settings_load());
    int folder = cache_folder_open(false, info);
    if (folder >= 0) {
        cache_folder_trim(folder, bytes_to_keep, info);
        close(folder);
    }
    info->hits = hits;
    info->misses = misses;
    return COOTRT_OK;
}

static cootrt_status describe(cootrt_cache_info *out)
{
    cootrt_cache_info info;
    TRY(survey(INT64_MAX, &info));
    return sized_write("info", out, SIZE_THROUGH(cootrt_cache_info, misses), &info);
}

cootrt_status cootrt_cache_describe(cootrt_cache_info *info)
{
    return PUBLIC_CALL(__func__, describe(info));
}

static cootrt_status clear(void)
{
    cootrt_cache_info info;
    TRY(survey(-1, &info));
    if (info.entries > 0)
        return FAIL(COOTRT_ERROR_CONFIG, "%lld entries in %s cannot be deleted",
                    (long long)info.entries, info.folder);
    return COOTRT_OK;
}

cootrt_status cootrt_cache_clear(void)
{
    return PUBLIC_CALL(__func__, clear());
}
