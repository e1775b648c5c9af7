\name{cootrt_memory}
\alias{cootrt_memory}
\alias{cootrt_release_memory}
\alias{cootrt_cache}
\alias{cootrt_clear_cache}
\title{Device Memory and the Kernel Cache}
\description{
\R's garbage collector frees device arrays. The package runs it when their total size has grown by
much, and before it reports that a device is full. Freed memory is kept for reuse, and
\code{cootrt_release_memory} gives it back to the driver.

A GPU compiles each kernel on first use, and a disk cache keeps the results. It drops the entries
that were used least recently to stay within the \link[=cootrt_settings]{setting} \code{cache_size}.
\code{cootrt_clear_cache} empties it. The CPU writes nothing there for any function of this package.
}
\usage{
cootrt_memory(device = NULL)
cootrt_release_memory(device = NULL)
cootrt_cache()
cootrt_clear_cache()
}
\arguments{
\item{device}{a \link[=cootrt_use]{selector}, or \code{NULL} for the device in use.}
}
\value{
\code{cootrt_memory} gives the bytes that are \code{used}, their \code{peak}, and those \code{kept}
for reuse, as a named vector.

\code{cootrt_cache} gives a list of the cache's \code{folder}, \code{entries}, \code{bytes} and
\code{max_bytes}, and the \code{problem} that keeps it out of use, or \code{""}.

The other two give \code{NULL}, invisibly.
}
\examples{
x <- device_matrix(0, 500, 500)
cootrt_memory()
rm(x)
cootrt_release_memory()
cootrt_memory()

cootrt_cache()$folder
}
