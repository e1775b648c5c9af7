/* Spherical harmonic transforms across the ranks of MPI, in the library libcootrt-mpi.
 *
 * A rank holds the coefficients of some orders, and the grid on some rings. A call that returns a
 * status is collective: every rank makes it, it is complete when it returns, and if it fails on one
 * rank then all get that rank's status and message. The exception is a NULL plan, which has no
 * communicator to tell the others by: they wait. A plan takes one call at a time. */
#ifndef COOTRT_MPI_H
#define COOTRT_MPI_H

#include <cootrt/sht.h>
#include <mpi.h>

/** As cootrt_open, but the ranks of a node take its devices in turn, and share out its cores. Each
 *  rank may have a selector of its own. */
COOTRT_API cootrt_status cootrt_mpi_open(MPI_Comm comm, const char *selector,
                                         cootrt_context **context);

typedef struct cootrt_mpi_sht cootrt_mpi_sht;

/** All ranks describe the same real plan. Its messages go over a duplicate of comm. */
COOTRT_API cootrt_status cootrt_mpi_sht_create(MPI_Comm comm, const cootrt_sht_desc *desc,
                                               cootrt_mpi_sht **plan);

/** Collective, unless MPI has been finalised. NULL is allowed. */
COOTRT_API void cootrt_mpi_sht_destroy(cootrt_mpi_sht *plan);

/** The plan that is cut to this rank's orders and rings, which may be none. It gives the shapes and
 *  the places of this rank's arrays, and serves for filters and spectra. It is not to be destroyed,
 *  and nor is the whole. */
COOTRT_API cootrt_sht *cootrt_mpi_sht_local(const cootrt_mpi_sht *plan);
COOTRT_API cootrt_sht *cootrt_mpi_sht_whole(const cootrt_mpi_sht *plan);

/** Counts any rank's orders m, or its rings, and lists them in rising order unless the list is
 *  NULL. A rank that the plan does not have gives -1. */
COOTRT_API int cootrt_mpi_sht_orders(const cootrt_mpi_sht *plan, int rank, int32_t *orders);
COOTRT_API int cootrt_mpi_sht_rings(const cootrt_mpi_sht *plan, int rank, int32_t *rings);

/* The transforms of sht.h, on arrays of the local plan's shapes. The ranks have the same precision,
 * batch and options, but any devices and strides. There are no iterations and no residual. */

COOTRT_API cootrt_status cootrt_mpi_sht_synthesis(cootrt_context *context, cootrt_mpi_sht *plan,
                                                  cootrt_array coefficients, cootrt_array grid,
                                                  const cootrt_sht_options *options);
COOTRT_API cootrt_status cootrt_mpi_sht_analysis(cootrt_context *context, cootrt_mpi_sht *plan,
                                                 cootrt_array grid, cootrt_array coefficients,
                                                 const cootrt_sht_options *options);

COOTRT_API cootrt_status cootrt_mpi_sht_vector_synthesis(cootrt_context *context,
                                                         cootrt_mpi_sht *plan, cootrt_array s,
                                                         cootrt_array t, cootrt_array v_theta,
                                                         cootrt_array v_phi,
                                                         const cootrt_sht_options *options);
COOTRT_API cootrt_status cootrt_mpi_sht_vector_analysis(cootrt_context *context,
                                                        cootrt_mpi_sht *plan, cootrt_array v_theta,
                                                        cootrt_array v_phi, cootrt_array s,
                                                        cootrt_array t,
                                                        const cootrt_sht_options *options);

COOTRT_API cootrt_status cootrt_mpi_sht_spin_synthesis(cootrt_context *context,
                                                       cootrt_mpi_sht *plan, int spin,
                                                       cootrt_array e, cootrt_array b,
                                                       cootrt_array q, cootrt_array u,
                                                       const cootrt_sht_options *options);
COOTRT_API cootrt_status cootrt_mpi_sht_spin_analysis(cootrt_context *context, cootrt_mpi_sht *plan,
                                                      int spin, cootrt_array q, cootrt_array u,
                                                      cootrt_array e, cootrt_array b,
                                                      const cootrt_sht_options *options);

/* Between an array of the whole plan on the root, and one of the local plan on every rank. They
 * have the same batch, and the parts have one dtype. The other ranks' `whole` is ignored. */

COOTRT_API cootrt_status cootrt_mpi_sht_scatter_coefficients(cootrt_context *context,
                                                             cootrt_mpi_sht *plan, int root,
                                                             cootrt_array whole, cootrt_array part);
COOTRT_API cootrt_status cootrt_mpi_sht_gather_coefficients(cootrt_context *context,
                                                            cootrt_mpi_sht *plan, int root,
                                                            cootrt_array part, cootrt_array whole);
COOTRT_API cootrt_status cootrt_mpi_sht_scatter_grid(cootrt_context *context, cootrt_mpi_sht *plan,
                                                     int root, cootrt_array whole,
                                                     cootrt_array part);
COOTRT_API cootrt_status cootrt_mpi_sht_gather_grid(cootrt_context *context, cootrt_mpi_sht *plan,
                                                    int root, cootrt_array part,
                                                    cootrt_array whole);

#endif
