# Spherical harmonic transforms. The dimensions after a field's own are a batch.

# The mode and the dimensions of one field, in either form.
coefficient_form <- function(plan) {
  list(mode = "complex", dim = plan$count)
}

grid_form <- function(plan) {
  list(mode = if (plan$complex) "complex" else "numeric", dim = plan$grid_dim)
}

batch_of <- function(x, name, form) {
  if (mode_of(x, name) == "complex" && form$mode != "complex") {
    fail("argument", "`", name, "` is complex, but must be real")
  }
  dim <- shape_of(x)
  own <- seq_along(form$dim)
  if (!same_shape(dim[own], form$dim)) {
    fail(
      "shape", "`", name, "` is ", format_dim(dim), ", but the plan needs ", format_dim(form$dim),
      ", followed by any batch"
    )
  }
  dim[-own]
}

# Checks a named list of arrays of one form, of which all but one may be NULL. It gives them as the
# library needs them, with their place and their batch.
gather <- function(arrays, form, place = do.call(place_of, unname(arrays))) {
  given <- Filter(Negate(is.null), arrays)
  if (length(given) == 0L) {
    fail("argument", paste0("`", names(arrays), "`", collapse = " or "), " must be given")
  }
  batches <- Map(batch_of, given, names(given), list(form))
  if (!same_shape(batches[[1L]], batches[[length(batches)]])) {
    fail("shape", paste0("`", names(given), "`", collapse = " and "), " differ in their batch")
  }
  arrays[names(given)] <- lapply(given, bring_to, place = place, mode = form$mode)
  list(arrays = arrays, place = place, batch = batches[[1L]])
}

result_for <- function(inputs, form) {
  allocate(inputs$place, form$mode, c(form$dim, inputs$batch))
}

run_transform <- function(
  plan,
  arrays,
  results,
  analyses,
  lmax,
  iterations,
  adjoint,
  robert_form = FALSE,
  spin = NULL
) {
  check_plan(plan)
  job <- list(
    analyses = analyses,
    degrees = if (is.null(lmax)) 0L else min(whole(lmax), plan$lmax) + 1L,
    iterations = whole(iterations),
    adjoint = flag(adjoint),
    robert_form = flag(robert_form),
    spin = spin
  )
  forms <- list(coefficient_form(plan), grid_form(plan))
  if (analyses) {
    forms <- rev(forms)
  }
  inputs <- gather(arrays, forms[[1L]])
  outputs <- lapply(stats::setNames(nm = results), function(name) result_for(inputs, forms[[2L]]))
  .Call(r_transform, inputs$place$context, plan, job, inputs$arrays, outputs)
}

sht_synthesis <- function(plan, coefficients, lmax = NULL, adjoint = FALSE, iterations = 0) {
  arrays <- list(coefficients = coefficients)
  run_transform(plan, arrays, "grid", FALSE, lmax, iterations, adjoint)[[1L]]
}

sht_analysis <- function(plan, grid, lmax = NULL, adjoint = FALSE, iterations = 0) {
  run_transform(plan, list(grid = grid), "coefficients", TRUE, lmax, iterations, adjoint)[[1L]]
}

sht_vector_synthesis <- function(
  plan,
  s = NULL,
  t = NULL,
  lmax = NULL,
  adjoint = FALSE,
  iterations = 0,
  robert_form = FALSE
) {
  arrays <- list(s = s, t = t)
  run_transform(plan, arrays, c("v_theta", "v_phi"), FALSE, lmax, iterations, adjoint, robert_form)
}

sht_vector_analysis <- function(
  plan,
  v_theta,
  v_phi,
  lmax = NULL,
  adjoint = FALSE,
  iterations = 0,
  robert_form = FALSE
) {
  arrays <- list(v_theta = v_theta, v_phi = v_phi)
  run_transform(plan, arrays, c("s", "t"), TRUE, lmax, iterations, adjoint, robert_form)
}

sht_spin_synthesis <- function(
  plan,
  spin,
  e = NULL,
  b = NULL,
  lmax = NULL,
  adjoint = FALSE,
  iterations = 0
) {
  arrays <- list(e = e, b = b)
  run_transform(plan, arrays, c("q", "u"), FALSE, lmax, iterations, adjoint, spin = whole(spin, 1))
}

sht_spin_analysis <- function(plan, spin, q, u, lmax = NULL, adjoint = FALSE, iterations = 0) {
  arrays <- list(q = q, u = u)
  run_transform(plan, arrays, c("e", "b"), TRUE, lmax, iterations, adjoint, spin = whole(spin, 1))
}
