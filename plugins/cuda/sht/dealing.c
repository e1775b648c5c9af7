/* Deals the tasks of single warps to the multiprocessors' quarters: the longest first, and each to
 * the quarter that has the least so far. At degree 1023 one task can be a quarter's whole share. */
#include "cuda/sht/state.h"

#include <stdlib.h>

/* A task's time is that of its own start and end, its steps, and its slots' steps. */
enum {
    TASK_COST = 200,
    STEP_COST = 4,
    SLOT_STEP_COST = 2,
    ONE_ORDER_PERCENT = 50 /* of the time for three; on the tensor cores they are alike */
};

typedef struct {
    int64_t task, place;
    int cost;
} card;

typedef struct {
    int64_t cost, cards;
    int quarter;
} hand;

static int cost_of(sht_layout layout, const legendre_task *task, int kind)
{
    int cost = 0;
    for (int slot = 0; slot < task->slots; slot++)
        cost += (SLOT_STEP_COST + (slot ? 0 : STEP_COST)) *
                MAX(0, end_of(layout, task) - task->first_steps[slot]);
    return TASK_COST + cost * (task->reach || kind != OF_LANES ? 100 : ONE_ORDER_PERCENT) / 100;
}

static int longest_first(const void *one, const void *other)
{
    const card *a = one, *b = other;
    return a->cost != b->cost ? b->cost - a->cost : a->task < b->task ? -1 : 1;
}

static bool is_lighter(const hand *a, const hand *b)
{
    return a->cost != b->cost ? a->cost < b->cost : a->quarter < b->quarter;
}

/* The hands are a heap with the lightest on top. This mends it after that one has grown. */
static void sink_first(hand *hands, int count)
{
    hand grown = hands[0];
    int at = 0;
    for (int below; (below = 2 * at + 1) < count; at = below) {
        below += below + 1 < count && is_lighter(&hands[below + 1], &hands[below]);
        if (is_lighter(&grown, &hands[below]))
            break;
        hands[at] = hands[below];
    }
    hands[at] = grown;
}

/* Gives the number of places. */
static int64_t deal(card *cards, int64_t count, hand *hands, int quarters)
{
    int64_t places = 0;
    qsort(cards, (size_t)count, sizeof *cards, longest_first);
    for (int i = 0; i < quarters; i++)
        hands[i].quarter = i;
    for (card *c = cards; c < cards + count; c++) {
        hands->cost += c->cost;
        c->place = hands->cards++ * quarters + hands->quarter;
        sink_first(hands, quarters);
        places = MAX(places, c->place + 1);
    }
    return places;
}

legendre_task *cuda_deal_tasks(sht_layout layout, const legendre_task *tasks, int quarters,
                               task_list *list)
{
    int64_t count = list->count;
    card *cards = calloc((size_t)count + 1, sizeof *cards);
    hand *hands = calloc((size_t)quarters, sizeof *hands);
    legendre_task *dealt = NULL;
    if (cards && hands) {
        for (int64_t i = 0; i < count; i++)
            cards[i] = (card){.task = i, .cost = cost_of(layout, &tasks[i], list->kind)};
        list->count = deal(cards, count, hands, quarters);
        dealt = calloc((size_t)list->count + 1, sizeof *dealt);
    }
    for (int64_t i = 0; dealt && i < count; i++)
        dealt[cards[i].place] = tasks[cards[i].task];
    free(cards);
    free(hands);
    return dealt;
}
