/* What a forked child has of its parent's drivers. They lack their threads there, and may hang. */
#ifndef COOTRT_CORE_INHERITED_H
#define COOTRT_CORE_INHERITED_H

#include "core/device.h"

/* Every backend but `cpu` that has started gets a table that refuses all work and frees nothing. */
void inherited_drivers_disable(void);

bool device_is_inherited(const device *d);

/* Refuses such a device. */
cootrt_status device_check_usable(const device *d);

#endif
