/* Defines PROGRAMS for the precision that the including file has chosen. */
#include "sht/kernels/extras.h"
#include "sht/kernels/general_fourier.h"
#include "sht/kernels/legendre_analysis.h"
#include "sht/kernels/legendre_synthesis.h"
#include "sht/kernels/mean.h"
#include "sht/kernels/resample.h"
#include "sht/kernels/spin.h"
#include "sht/portable.h"
#include "sht/programs.h"

#include <cootrt/sht.h>

_Static_assert(BLOCK_PAIRS == PORTABLE_BLOCK_PAIRS, "the kernels' blocks are the tables'");
_Static_assert(MOST_SPIN == COOTRT_SHT_MAX_SPIN, "the kernel's constant follows sht.h");

extern const unsigned char legendre_synthesis_source[], legendre_analysis_source[],
    general_fourier_source[], mean_source[], spin_source[], resample_source[], extras_source[];

static const kernel_entry synthesis_entries[] = {ENTRY(legendre_synthesis), {0}};
static const kernel_entry analysis_entries[] = {ENTRY(legendre_analysis), {0}};
static const kernel_entry fourier_entries[] = {
    ENTRY(fourier_synthesis), ENTRY(fourier_analysis), {0}};
static const kernel_entry mean_entries[] = {ENTRY(estimate_means), ENTRY(restore_means), {0}};
static const kernel_entry spin_entries[] = {ENTRY(sweep_serially), ENTRY(sweep_in_parallel), {0}};
static const kernel_entry resample_entries[] = {ENTRY(resample), {0}};
static const kernel_entry extra_entries[] = {ENTRY(exchange_parts), ENTRY(exchange_spectra),
                                             ENTRY(turn_spectra),   ENTRY(scale_spectra),
                                             ENTRY(restore_poles),  {0}};

const sht_programs PROGRAMS = {
    {"sht synthesis " PRECISION, DEFINED(REAL_BITS), legendre_synthesis_source, synthesis_entries,
     0},
    {"sht analysis " PRECISION, DEFINED(REAL_BITS), legendre_analysis_source, analysis_entries, 0},
    {"sht fourier " PRECISION, DEFINED(REAL_BITS), general_fourier_source, fourier_entries, 0},
    {"sht means " PRECISION, DEFINED(REAL_BITS), mean_source, mean_entries, 0},
    {"sht spin " PRECISION, DEFINED(REAL_BITS), spin_source, spin_entries, 0},
    {"sht resample " PRECISION, DEFINED(REAL_BITS), resample_source, resample_entries, 0},
    {"sht extras " PRECISION, DEFINED(REAL_BITS), extras_source, extra_entries, 0}};
