/* A plugin whose entry is in the program that loads it. */
#include <cootrt/plugin.h>

cootrt_plugin_entry relayed_open;

cootrt_status cootrt_plugin_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                                 const cootrt_device_table **table, cootrt_backend **backend)
{
    return relayed_open(host, oldest, newest, table, backend);
}
