\name{sht_plan}
\alias{sht_plan}
\alias{print.sht_plan}
\alias{sht_index}
\alias{sht_modes}
\alias{sht_coordinates}
\title{Plan Spherical Harmonic Transforms}
\description{
A plan is a band limit, a grid and conventions. It serves any device, either precision and any
batch, and can be saved.
}
\usage{
sht_plan(lmax, grid = "gauss", nlat = NULL, nlon = NULL, norm = "ortho",
         condon_shortley = TRUE, real_norm = FALSE, south_first = FALSE,
         complex = FALSE, mmax = lmax, mres = 1, first_longitude = 0,
         ring_lengths = NULL, nside = NULL)

sht_index(plan, l, m)
sht_modes(plan)
sht_coordinates(plan)
}
\arguments{
\item{lmax}{the highest degree, up to 16383.}
\item{grid}{the rings: \code{"gauss"}; the equiangular \code{"cc"} (Clenshaw-Curtis, with both
  poles), \code{"fejer"} (cell centres) or \code{"dh"} (Driscoll-Healy, with the north pole);
  \code{"octahedral"}; or \code{"healpix"}, in ring order.}
\item{nlat, nlon}{the number of rings, and of points on each. \code{NULL} is the smallest fast size
  on which quadrature is exact.}
\item{norm}{\code{"ortho"}, \code{"4pi"} or \code{"schmidt"}.}
\item{condon_shortley}{whether the harmonics have the phase \eqn{(-1)^m}.}
\item{real_norm}{whether orders above 0 count \eqn{\sqrt 2}{sqrt(2)} times, rather than twice.}
\item{south_first}{whether the rings run from south to north.}
\item{complex}{whether fields are complex. Their coefficients have the orders \eqn{-l} to \eqn{l}.}
\item{mmax, mres}{the plan has the orders \eqn{m} = 0, \code{mres}, 2 \code{mres} and so on, up to
  \code{mmax}. A ring spans \code{2 * pi / mres}.}
\item{first_longitude}{that of each ring's first point, in radians.}
\item{ring_lengths}{the number of points on each ring of a reduced grid.}
\item{nside}{the resolution of HEALPix.}
\item{plan}{a plan.}
\item{l, m}{degrees and orders, which are recycled.}
}
\details{
A real field is
\deqn{f(\theta, \phi) = \sum_{m \ge 0} \sum_{l \ge m} c_m n_l \mathrm{Re}(q_{lm} Y_{lm}(\theta, \phi))}{f(theta, phi) = sum over m >= 0 and l >= m of c_m n_l Re(q_lm Y_lm(theta, phi))}
for the orthonormal harmonics \eqn{Y}, the colatitude \eqn{\theta}{theta} and the longitude
\eqn{\phi}{phi}. Here \eqn{c_0 = 1} and otherwise \eqn{c_m = 2}. For the three norms, \eqn{n_l} is
1, \eqn{\sqrt{4\pi}}{sqrt(4 pi)} and \eqn{\sqrt{4\pi / (2l + 1)}}{sqrt(4 pi / (2l + 1))}.

Geodesy has \eqn{q = C - iS}, with \code{norm = "4pi"}, \code{condon_shortley = FALSE} and
\code{real_norm = TRUE}. Geomagnetism has \eqn{q = g - ih}, and the same with \code{norm = "schmidt"}.

A field on the grid is a matrix of \code{nlon} rows and \code{nlat} columns, as \code{\link{image}}
takes it. Where the rings differ in length it is a vector, ring after ring.
}
\value{
\code{sht_plan} gives a list of class \code{sht_plan}, which is for reading only. It has
\code{lmax}, \code{grid}, \code{nlat}, \code{nlon}, \code{norm}, \code{complex}, \code{mmax} and \code{mres}, and
\item{count}{the number of a field's coefficients.}
\item{grid_dim}{the dimensions of a field on the grid.}
\item{analysis}{\code{"exact"}, \code{"approximate"}, or \code{"refused"} if the grid is too coarse.}

\code{sht_index} gives the places of coefficients, or \code{NA} for those that the plan lacks.
\code{sht_modes} gives a data frame of the \code{l} and \code{m} at each place.

\code{sht_coordinates} gives a list of the \code{colatitude}, \code{longitude} and \code{weight} of
every point, each in the shape of a field. Angles are in radians, and the weights sum to \eqn{4\pi}{4 pi}.
}
\seealso{\code{\link{sht_synthesis}}, \code{\link{sht_filter}}, \code{\link{sht_evaluate}}}
\examples{
plan <- sht_plan(3, grid = "cc")
plan
sht_modes(plan)
sht_index(plan, l = 2, m = 0:3)

at <- sht_coordinates(plan)
sum(at$weight * cos(at$colatitude)^2) / (4 * pi)
}
