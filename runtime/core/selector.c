/* Selectors: parsing one, and walking its candidates in order while keeping each one's reason. */
#include "core/selector.h"

#include "core/log.h"
#include "core/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TERMS = 32,
    MOST_CARDS = 64,
    ANY = -1
};

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

typedef struct {
    char name[32];
    int index;
} term;

typedef struct {
    device_taker *take;
    void *user;
    char id[48];            /* of the device taken */
    char passed_over[2048]; /* the reasons */
} search;

/* A walk over the physical GPUs. */
typedef struct {
    int wanted; /* a card's number, or ANY */
    uint32_t needs;
    int count;
    uint8_t uuids[MOST_CARDS][16];
} card_walk;

static cootrt_status parse_term(const char *text, int length, term *t)
{
    for (; length && strchr(" \t", *text); length--)
        text++;
    while (length && strchr(" \t", text[length - 1]))
        length--;
    if (length == 0)
        return FAIL(COOTRT_ERROR_ARGUMENT, "it has an empty entry");

    snprintf(t->name, sizeof t->name, "%.*s", length, text);
    text_lower(t->name);
    char *end = t->name + strspn(t->name, NAME_LETTERS);
    size_t digits = *end == ':' ? strspn(end + 1, "0123456789") : 0;
    bool numbered = digits > 0 && digits < 7 && !end[digits + 1];
    bool valid = end > t->name && (!*end || numbered) && length < (int)sizeof t->name;
    t->index = numbered ? (int)strtol(end + 1, NULL, 10) : ANY;
    *end = '\0';
    if (!valid || (numbered && strcmp(t->name, "auto") == 0))
        return FAIL(COOTRT_ERROR_ARGUMENT, "\"%.*s\" is not auto, gpu, gpu:N, BACKEND or BACKEND:N",
                    length, text);
    return COOTRT_OK;
}

static cootrt_status parse(const char *text, term terms[MOST_TERMS], int *count)
{
    for (*count = 0; *count < MOST_TERMS; text++) {
        int length = (int)strcspn(text, ",");
        TRY(parse_term(text, length, &terms[(*count)++]));
        text += length;
        if (!*text)
            return COOTRT_OK;
    }
    return FAIL(COOTRT_ERROR_ARGUMENT, "it has more than %d entries", MOST_TERMS);
}

bool selector_names_one_backend(const char *selector)
{
    term terms[MOST_TERMS];
    int count;
    return selector && parse(selector, terms, &count) == COOTRT_OK && count == 1 &&
           strcmp(terms->name, "auto") != 0 && strcmp(terms->name, "gpu") != 0;
}

/* Records the latest error as the reason against a candidate. */
static bool pass_over(search *s, const char *candidate)
{
    text_append(s->passed_over, sizeof s->passed_over, "%s%s: %s", *s->passed_over ? "; " : "",
                candidate, cootrt_last_error());
    return false;
}

static cootrt_status check_device(const cootrt_device_info *info, uint32_t needs)
{
    if (*info->problem)
        return FAIL(COOTRT_ERROR_NO_DEVICE, "%s", info->problem);
    if (needs & ~info->flags)
        return FAIL(COOTRT_ERROR_NO_DEVICE, "it has no f64");
    return COOTRT_OK;
}

static bool offer(search *s, backend *b, int index, const cootrt_device_info *info, uint32_t needs)
{
    if (check_device(info, needs) != COOTRT_OK ||
        (s->take && s->take(b, index, s->user) != COOTRT_OK))
        return pass_over(s, info->id);
    memcpy(s->id, info->id, sizeof s->id);
    return true;
}

static void explain_unknown(void)
{
    char names[512] = "";
    for (const backend *b = discovery_first(); b; b = b->next)
        text_append(names, sizeof names, "%s%s", *names ? ", " : "", b->name);
    error_set(COOTRT_ERROR_NO_DEVICE, "there is no such plugin in %s (found: %s)",
              discovery_folders(), *names ? names : "none");
}

static bool try_backend(search *s, const char *name, int wanted)
{
    backend *b = backend_named(name);
    if (!b)
        explain_unknown();
    if (!b || backend_probe(b) != COOTRT_OK)
        return pass_over(s, name);
    if (wanted >= b->device_count) {
        error_set(COOTRT_ERROR_NO_DEVICE, "there is no device %d; it has %d, counted from 0",
                  wanted, b->device_count);
        return pass_over(s, name);
    }
    for (int i = 0; i < b->device_count; i++) {
        cootrt_device_info info;
        if (wanted != ANY && wanted != i)
            continue;
        if (backend_describe(b, i, &info) != COOTRT_OK)
            pass_over(s, name);
        else if (offer(s, b, i, &info, 0))
            return true;
    }
    return false;
}

/* Counts a card, unless a better backend already has. */
static bool is_new_card(card_walk *walk, const uint8_t uuid[16])
{
    static const uint8_t unknown[16];
    for (int i = 0; i < walk->count; i++)
        if (memcmp(walk->uuids[i], uuid, 16) == 0 && memcmp(uuid, unknown, 16) != 0)
            return false;
    if (walk->count == MOST_CARDS)
        return false;
    memcpy(walk->uuids[walk->count++], uuid, 16);
    return true;
}

/* When any card will do, one that failed through a better backend gets another chance. */
static bool is_wanted(card_walk *walk, const uint8_t uuid[16])
{
    bool is_new = is_new_card(walk, uuid);
    return walk->wanted == ANY || (is_new && walk->wanted == walk->count - 1);
}

static bool try_cards_of(search *s, card_walk *walk, backend *b)
{
    if (backend_probe(b) != COOTRT_OK)
        return pass_over(s, b->name);
    for (int i = 0; i < b->device_count; i++) {
        cootrt_device_info info;
        if (backend_describe(b, i, &info) != COOTRT_OK)
            pass_over(s, b->name);
        else if (!(info.flags & COOTRT_DEVICE_GPU))
            continue;
        else if (check_device(&info, 0) != COOTRT_OK)
            pass_over(s, info.id); /* uncounted: a later backend may reach the same card */
        else if (is_wanted(walk, info.uuid) && offer(s, b, i, &info, walk->needs))
            return true;
    }
    return false;
}

/* Native backends first, then OpenCL, then any others. The CPU has no cards. */
static const char *const preferred[] = {"cuda", "hip", "opencl"};

static int rank(const backend *b)
{
    for (int i = 0; i < LENGTH(preferred); i++)
        if (strcmp(b->name, preferred[i]) == 0)
            return i;
    return strcmp(b->name, "cpu") == 0 ? -1 : LENGTH(preferred);
}

static bool try_cards(search *s, int wanted, uint32_t needs)
{
    card_walk walk = {.wanted = wanted, .needs = needs};
    for (int r = 0; r <= LENGTH(preferred); r++)
        for (backend *b = discovery_first(); b; b = b->next)
            if (rank(b) == r && (wanted == ANY || walk.count <= wanted) &&
                backend_named(b->name) == b && try_cards_of(s, &walk, b))
                return true;
    if (walk.count > 0 && wanted < walk.count)
        return false;
    if (walk.count == 0)
        error_set(COOTRT_ERROR_NO_DEVICE, "no plugin has a usable GPU");
    else
        error_set(COOTRT_ERROR_NO_DEVICE, "there is no GPU %d; there are %d, counted from 0",
                  wanted, walk.count);
    return pass_over(s, "gpu");
}

static bool try_term(search *s, const term *t)
{
    if (strcmp(t->name, "auto") == 0)
        return try_cards(s, ANY, COOTRT_DEVICE_F64) || try_backend(s, "cpu", ANY);
    if (strcmp(t->name, "gpu") == 0)
        return try_cards(s, t->index, 0);
    return try_backend(s, t->name, t->index);
}

/* The usable devices that are like the first one offered, from that one on. */
typedef struct {
    const backend *backend;
    uint32_t count;
    int indices[MOST_CARDS];
} peers;

static cootrt_status list_peers(backend *b, int first, void *user)
{
    peers *p = user;
    cootrt_device_info model, info;
    TRY(backend_describe(b, first, &model));
    *p = (peers){b, 1, {first}};
    for (int i = first + 1; i < b->device_count && p->count < MOST_CARDS; i++)
        if (backend_describe(b, i, &info) == COOTRT_OK && !*info.problem &&
            info.flags == model.flags)
            p->indices[p->count++] = i;
    return COOTRT_OK;
}

static bool try_in_turn(search *s, const term *t, uint32_t turn)
{
    peers p = {0};
    return turn && t->index == ANY && try_term(&(search){.take = list_peers, .user = &p}, t) &&
           p.count > 1 && try_backend(s, p.backend->name, p.indices[turn % p.count]);
}

cootrt_status selector_search(const char *selector, uint32_t turn, device_taker *take, void *user,
                              cootrt_selection *selection)
{
    TRY(discovery_refresh());
    char setting[PATH_SIZE], origin[PATH_SIZE] = "argument", subject[1024] = "";
    if (!selector) {
        settings_value("backend", setting, sizeof setting);
        settings_origin("backend", origin, sizeof origin);
    }
    const char *text = selector ? selector : setting;
    text_append(subject, sizeof subject, "selector \"%.200s\" (%s)", text, origin);

    term terms[MOST_TERMS];
    int count;
    if (parse(text, terms, &count) != COOTRT_OK)
        return error_prefix(subject, selector ? COOTRT_ERROR_ARGUMENT : COOTRT_ERROR_CONFIG);

    search s = {.take = take, .user = user};
    for (int i = 0; i < count; i++) {
        if (!try_in_turn(&s, &terms[i], turn) && !try_term(&s, &terms[i]))
            continue;
        *selection = (cootrt_selection){.struct_size = sizeof *selection};
        memcpy(selection->id, s.id, sizeof s.id);
        text_append(selection->reason, sizeof selection->reason, "first usable device of %s%s%s",
                    subject, *s.passed_over ? ", after " : "", s.passed_over);
        return COOTRT_OK;
    }
    return FAIL(COOTRT_ERROR_NO_DEVICE, "%s names no usable device: %s", subject, s.passed_over);
}
