# The plan of spherical harmonic transforms, and what it says of its grid and its coefficients.

# In the order of cootrt_sht_grid, cootrt_sht_norm and cootrt_sht_exactness.
grid_names <- c("gauss", "cc", "fejer", "dh", "octahedral", "healpix")
norm_names <- c("ortho", "4pi", "schmidt")
analysis_names <- c("refused", "approximate", "exact")

sht_plan <- function(
  lmax,
  grid = "gauss",
  nlat = NULL,
  nlon = NULL,
  norm = "ortho",
  condon_shortley = TRUE,
  real_norm = FALSE,
  south_first = FALSE,
  complex = FALSE,
  mmax = lmax,
  mres = 1,
  first_longitude = 0,
  ring_lengths = NULL,
  nside = NULL
) {
  if (!is.null(ring_lengths)) {
    demand(length(ring_lengths) > 0L && are_whole(ring_lengths, 1), "ring_lengths", "whole numbers")
    demand(is.null(nlat) || whole(nlat) == length(ring_lengths), "nlat", "the number of rings")
    ring_lengths <- as.integer(ring_lengths)
  }
  demand(whole(lmax) >= whole(mmax), "mmax", "at most `lmax`")
  recipe <- list(
    lmax = whole(lmax),
    grid = match(choice(grid, grid_names), grid_names) - 1L,
    nlat = whole_or_zero(nlat),
    nlon = whole_or_zero(nlon),
    norm = match(choice(norm, norm_names), norm_names) - 1L,
    no_condon_shortley = !flag(condon_shortley),
    real_norm = flag(real_norm),
    south_first = flag(south_first),
    complex = flag(complex),
    orders = whole(mmax) %/% whole(mres, 1) + 1L,
    mres = whole(mres, 1),
    first_longitude = number(first_longitude),
    ring_lengths = ring_lengths,
    nside = whole_or_zero(nside)
  )
  handle <- .Call(r_plan, recipe)
  found <- .Call(r_describe_plan, handle)
  sizes <- lapply(found[c("nlat", "nlon", "count")], as.integer)
  sizes$mmax <- (recipe$orders - 1L) * recipe$mres
  grid_dim <- if (found$grid_ndim == 2) c(sizes$nlon, sizes$nlat) else found$points
  plan <- c(
    recipe[c("lmax", "mres", "complex")], sizes,
    list(
      grid = grid, norm = norm, grid_dim = grid_dim,
      analysis = analysis_names[found$analysis + 1], handle = handle
    )
  )
  structure(plan, class = "sht_plan")
}

check_plan <- function(plan, name = "plan") {
  demand(inherits(plan, "sht_plan"), name, "a plan from sht_plan()")
}

print.sht_plan <- function(x, ...) {
  cat(
    "<sht_plan to degree ", x$lmax, ": ", x$count, " coefficients (", x$norm, "), ",
    format_dim(x$grid_dim), if (x$complex) " complex", " points (", x$grid, "), analysis ",
    x$analysis, ">\n",
    sep = ""
  )
  invisible(x)
}

sht_index <- function(plan, l, m) {
  check_plan(plan)
  most <- .Machine$integer.max
  demand(are_whole(l[!is.na(l)], -most), "l", "whole numbers")
  demand(are_whole(m[!is.na(m)], -most), "m", "whole numbers")
  count <- prod(recycled_dim(as.vector(l), as.vector(m)))
  .Call(r_index, plan, rep_len(as.integer(l), count), rep_len(as.integer(m), count))
}

sht_modes <- function(plan) {
  check_plan(plan)
  if (plan$complex) {
    degrees <- 0:plan$lmax
    widths <- 2L * degrees + 1L
    return(data.frame(l = rep(degrees, widths), m = sequence(widths, from = -degrees)))
  }
  orders <- seq.int(0L, plan$mmax, by = plan$mres)
  heights <- plan$lmax - orders + 1L
  data.frame(l = sequence(heights, from = orders), m = rep(orders, heights))
}

sht_coordinates <- function(plan) {
  check_plan(plan)
  names <- c(colatitude = "numeric", longitude = "numeric", weight = "numeric")
  .Call(r_coordinates, context_for("cpu")$handle, plan, lapply(names, host_array, plan$grid_dim))
}
