#ifndef COOTRT_SHT_PLAN_H
#define COOTRT_SHT_PLAN_H

#include "sht/quadrature.h"

#include <pthread.h>

#define FOUR_PI 12.566370614359172954

struct cootrt_sht {
    cootrt_sht_desc desc; /* with its defaults filled in */
    int pairs;
    ring *rings;
    pthread_mutex_t lock;
    struct engine *engines; /* what devices have built for it */
};

/* The smallest grid on which analysis is exact. */
int plan_least_nlat(const cootrt_sht_desc *desc);
int plan_least_nlon(const cootrt_sht_desc *desc);

const char *plan_grid_name(const cootrt_sht_desc *desc);

/* A field has n_l × order_scale × q_lm of the default convention's harmonic. */
double plan_degree_scale(const cootrt_sht *plan, int l);
double plan_order_scale(const cootrt_sht *plan); /* for m > 0; its sign is in the tables */

#endif
