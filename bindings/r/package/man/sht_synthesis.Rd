\name{sht_synthesis}
\alias{sht_synthesis}
\alias{sht_analysis}
\alias{sht_vector_synthesis}
\alias{sht_vector_analysis}
\alias{sht_spin_synthesis}
\alias{sht_spin_analysis}
\title{Spherical Harmonic Transforms}
\description{
Synthesis turns coefficients into values on the plan's grid, and analysis turns them back.
}
\usage{
sht_synthesis(plan, coefficients, lmax = NULL, adjoint = FALSE, iterations = 0)
sht_analysis(plan, grid, lmax = NULL, adjoint = FALSE, iterations = 0)

sht_vector_synthesis(plan, s = NULL, t = NULL, lmax = NULL, adjoint = FALSE,
                     iterations = 0, robert_form = FALSE)
sht_vector_analysis(plan, v_theta, v_phi, lmax = NULL, adjoint = FALSE,
                    iterations = 0, robert_form = FALSE)

sht_spin_synthesis(plan, spin, e = NULL, b = NULL, lmax = NULL,
                   adjoint = FALSE, iterations = 0)
sht_spin_analysis(plan, spin, q, u, lmax = NULL, adjoint = FALSE,
                  iterations = 0)
}
\arguments{
\item{plan}{from \code{\link{sht_plan}}.}
\item{coefficients}{\code{plan$count} of them. Further dimensions are a batch of fields.}
\item{grid}{values with the dimensions \code{plan$grid_dim}, followed by those of a batch.}
\item{s, t}{the spheroidal and the toroidal coefficients. One may be left out.}
\item{v_theta, v_phi}{the southward and the eastward component on the grid.}
\item{spin}{from 1 to 128.}
\item{e, b}{the coefficients of the E and the B modes. One may be left out.}
\item{q, u}{the real and the imaginary part of a spin field on the grid.}
\item{lmax}{the highest degree to use, if below the plan's. Analysis gives zero for the others.}
\item{adjoint}{makes a synthesis the adjoint of analysis, and an analysis that of synthesis. In the
  inner product, a real field's orders above 0 count twice.}
\item{iterations}{how often to refine an approximate analysis, as on HEALPix, or its adjoint.}
\item{robert_form}{whether the components are multiplied by \eqn{\sin\theta}{sin(theta)}.}
}
\details{
A vector field on the unit sphere is
\deqn{V_\theta = \frac{\partial S}{\partial\theta} + \frac{1}{\sin\theta}\frac{\partial T}{\partial\phi}, \qquad V_\phi = \frac{1}{\sin\theta}\frac{\partial S}{\partial\phi} - \frac{\partial T}{\partial\theta}}{V_theta = dS/dtheta + dT/dphi / sin(theta),  V_phi = dS/dphi / sin(theta) - dT/dtheta}
so its divergence has the coefficients \eqn{-l(l + 1) S} and its curl \eqn{l(l + 1) T}. Without
\code{t} it is the gradient of \eqn{S}. Spin fields have the signs of HEALPix.
}
\value{
An array, or for vector and spin fields a list of two, named as the arguments of the inverse.

If an input is a \code{\linkS4class{DeviceArray}}, so are the results, on its device and in its
precision. Otherwise the device in use computes in double precision, and the results are \R's arrays.
}
\examples{
plan <- sht_plan(15)
at <- sht_coordinates(plan)

# Two fields at once
fields <- array(c(cos(at$colatitude), sin(at$colatitude) * sin(at$longitude)),
                c(plan$grid_dim, 2))
q <- sht_analysis(plan, fields)
zapsmall(q[sht_index(plan, 1, 0:1), ])
max(abs(sht_synthesis(plan, as_device(q)) - fields))

# A solid rotation has the vorticity 2 cos(theta)
east <- sin(at$colatitude)
wind <- sht_vector_analysis(plan, v_theta = 0 * east, v_phi = east)
vorticity <- sht_synthesis(plan, -sht_laplacian(plan, wind$t))
all.equal(vorticity, 2 * cos(at$colatitude))
}
