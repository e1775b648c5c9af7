\name{cootrt-package}
\alias{cootrt-package}
\alias{cootrt}
\docType{package}
\title{Matrices and Spherical Harmonic Transforms on a CPU or GPU}
\description{
The package holds the cootrt runtime and its CPU backend, which uses \R's own BLAS and LAPACK.
Plugins for CUDA, OpenCL and HIP are found when they have been installed, with nothing to rebuild.

Start with \code{\link{as_device}} for matrices, \code{\link{sht_plan}} for transforms, and
\code{\link{cootrt_use}} for the choice of device. \code{demo("geoid", package = "cootrt")} draws
the EGM96 geoid, whose coefficients derive from the public-domain grid of NASA and the National
Geospatial-Intelligence Agency.
}
\section{Conditions}{
Errors have the class \code{cootrt_error}, and one of these:
\tabular{ll}{
\code{cootrt_argument_error} \tab a value or a type is wrong \cr
\code{cootrt_shape_error} \tab sizes do not fit each other \cr
\code{cootrt_unsupported_error} \tab the device cannot do it, as double precision on some \cr
\code{cootrt_config_error} \tab a setting is wrong \cr
\code{cootrt_no_device_error} \tab the selector names nothing usable \cr
\code{cootrt_memory_error} \tab the device or the host is out of memory \cr
\code{cootrt_compile_error} \tab a kernel did not compile \cr
\code{cootrt_device_error} \tab the driver failed \cr
\code{cootrt_singular_error} \tab a matrix is singular, or not positive definite
}
The library's warnings have the class \code{cootrt_warning}. With the \link[=cootrt_settings]{setting}
\code{log} at \code{"info"} or \code{"debug"}, it also gives messages of class \code{cootrt_message}.
}
\section{Parallel workers}{
The CPU works in the children of \code{\link[parallel]{mclapply}}, with the parent's arrays and plans.
Arrays and plans can be returned from a child, and sent to the workers of a cluster.

A GPU's driver does not survive a fork. Once the parent has started one, by choosing its device or
by listing the devices, \code{"auto"} passes over it in the children. Asking for such a device
there, or using an array on one, is an error that names the fork.
\code{\link[parallel]{makeCluster}} has no such limit.
}
\section{The C interface}{
A package with \code{LinkingTo: cootrt} and \code{Imports: cootrt}, which imports from it in its
\file{NAMESPACE}, can include \file{cootrt_r.h} from C or C++ and call every function of the
library. That header also converts between \R's objects and the library's, and says how. It is in
\code{system.file("include", package = "cootrt")}.
}
\examples{
a <- device_rnorm(c(100, 3))
as.matrix(solve(crossprod(a)))

tryCatch(solve(device_matrix(1, 2, 2)), cootrt_singular_error = conditionMessage)
}
\keyword{package}
