/* A temporary folder for a test's drivers and plugins. */
#ifndef COOTRT_TESTS_STAGE_H
#define COOTRT_TESTS_STAGE_H

#include "doubles/drivers/fake_driver.h"

extern char stage[];

bool stage_make(void);
void stage_remove(void);
bool stage_link(const char *file, const char *name);

/* Has the plugin find its fake driver, with two cards, in place of all the vendor's libraries.
 * NULL if that fails. */
fake_controls *stage_fake_driver(const char *backend);

#endif
