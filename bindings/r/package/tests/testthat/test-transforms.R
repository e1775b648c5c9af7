test_that("synthesis is the sum of the harmonics on every grid", {
  plans <- c(
    lapply(c("gauss", "cc", "fejer", "dh", "octahedral", "healpix"), sht_plan, lmax = 6),
    list(
      sht_plan(6, nlat = 9, nlon = 17, south_first = TRUE, first_longitude = 0.3),
      sht_plan(6, mmax = 5, mres = 2), sht_plan(2, ring_lengths = c(5, 8, 8, 5)),
      sht_plan(4, complex = TRUE)
    )
  )
  for (plan in plans) {
    q <- random_coefficients(plan)
    at <- sht_coordinates(plan)
    expected <- summed_field(plan, q, at$colatitude, at$longitude)
    expect_equal(sht_synthesis(plan, q), expected, tolerance = 1e-12)
    if (plan$analysis == "exact") expect_equal(sht_analysis(plan, expected), q, tolerance = 1e-12)
  }
})

test_that("a grid has longitudes down its columns, and north first", {
  at <- sht_coordinates(sht_plan(2, "cc", nlat = 5, nlon = 8))
  expect_equal(at$longitude, matrix(0:7 * pi / 4, 8, 5))
  expect_equal(at$colatitude, matrix(0:4 * pi / 4, 8, 5, byrow = TRUE))
  expect_equal(sum(at$weight * cos(at$colatitude)^2), 4 * pi / 3)
})

test_that("each normalisation gives its closed form of degree 2 and order 1", {
  field <- function(...) {
    plan <- sht_plan(2, ...)
    sht_synthesis(plan, replace(numeric(plan$count), sht_index(plan, 2, 1), 1))
  }
  at <- sht_coordinates(sht_plan(2))
  shape <- sin(at$colatitude) * cos(at$colatitude) * cos(at$longitude)
  expect_equal(field(), -sqrt(15 / (2 * pi)) * shape)
  expect_equal(field(norm = "4pi", condon_shortley = FALSE, real_norm = TRUE), sqrt(15) * shape)
  expect_equal(field(norm = "schmidt", real_norm = TRUE), -sqrt(3) * shape)
})

test_that("indices start at 1, and are NA for what a plan lacks", {
  for (plan in list(sht_plan(5), sht_plan(7, mmax = 3, mres = 3), sht_plan(3, complex = TRUE))) {
    modes <- sht_modes(plan)
    expect_identical(sht_index(plan, modes$l, modes$m), seq_len(plan$count))
  }
  expect_identical(sht_index(sht_plan(3), c(1, 4, 0, NA), 1), c(5L, NA, NA, NA))
  expect_output(print(sht_plan(3)), "degree 3: 10 coefficients")
})

test_that("trailing dimensions are a batch", {
  plan <- sht_plan(5)
  at <- sht_coordinates(plan)
  q <- random_coefficients(plan, c(2, 3))
  grids <- sht_synthesis(plan, q)
  expect_identical(dim(grids), c(plan$nlon, plan$nlat, 2L, 3L))
  expect_equal(grids[,, 1, 3], summed_field(plan, q[, 1, 3], at$colatitude, at$longitude))
  expect_equal(sht_analysis(plan, grids), q, tolerance = 1e-13)
  expect_identical(dim(sht_synthesis(plan, matrix(0i, plan$count, 0))), c(plan$grid_dim, 0L))
})

test_that("a DeviceArray gives a DeviceArray in its precision", {
  plan <- sht_plan(5)
  at <- sht_coordinates(plan)
  q <- random_coefficients(plan)
  expected <- summed_field(plan, q, at$colatitude, at$longitude)
  expect_on_device(sht_synthesis(plan, as_device(q)), expected)
  single <- sht_analysis(plan, as_device(expected, "single"))
  expect_identical(precision_of(single), "single")
  expect_on_device(single, q, tolerance = 1e-6)
})

test_that("a vector field is the gradient of S and the turned gradient of T", {
  plan <- sht_plan(5)
  at <- sht_coordinates(plan)
  s <- random_coefficients(plan, lmin = 1)
  t <- random_coefficients(plan, lmin = 1)
  of_s <- summed_gradient(plan, s, at$colatitude, at$longitude)
  of_t <- summed_gradient(plan, t, at$colatitude, at$longitude)
  v <- list(v_theta = of_s$theta + of_t$phi, v_phi = of_s$phi - of_t$theta)
  expect_equal(sht_vector_synthesis(plan, s, t), v, tolerance = 1e-9)
  expect_equal(sht_vector_synthesis(plan, s), setNames(of_s, names(v)), tolerance = 1e-9)
  expect_equal(sht_vector_analysis(plan, v$v_theta, v$v_phi), list(s = s, t = t), tolerance = 1e-9)
  expect_equal(
    sht_vector_synthesis(plan, s, t, robert_form = TRUE),
    lapply(v, `*`, sin(at$colatitude)),
    tolerance = 1e-9
  )
  batch <- sht_vector_synthesis(plan, t = as_device(cbind(s, t)))
  expect_on_device(batch$v_theta[,, 2], of_t$phi, tolerance = 1e-9)
})

test_that("a field of spin 2 has its closed form, and comes back", {
  plan <- sht_plan(4)
  e <- replace(complex(plan$count), sht_index(plan, 2, 0), 1)
  theta <- sht_coordinates(plan)$colatitude
  expected <- list(q = -sqrt(15 / (32 * pi)) * sin(theta)^2, u = 0 * theta)
  expect_equal(sht_spin_synthesis(plan, 2, e), expected)
  b <- random_coefficients(plan, lmin = 2)
  field <- sht_spin_synthesis(plan, 2, e, b)
  expect_equal(sht_spin_analysis(plan, 2, field$q, field$u), list(e = e, b = b))
})

test_that("a call can truncate, iterate, and give the adjoint", {
  plan <- sht_plan(6)
  modes <- sht_modes(plan)
  q <- random_coefficients(plan)
  f <- random_array(plan$grid_dim)
  expect_equal(sht_analysis(plan, sht_synthesis(plan, q), lmax = 3), q * (modes$l <= 3))
  expect_equal(
    sum(f * sht_synthesis(plan, q)),
    sum((1 + (modes$m > 0)) * Re(Conj(sht_analysis(plan, f, adjoint = TRUE)) * q))
  )
  healpix <- sht_plan(6, "healpix", nside = 4)
  error <- function(n) {
    max(Mod(sht_analysis(healpix, sht_synthesis(healpix, q), iterations = n) - q))
  }
  expect_lt(error(5), error(0) / 1000)
})

test_that("operations on coefficients do what they say to the field", {
  plan <- sht_plan(5)
  l <- sht_modes(plan)$l
  at <- sht_coordinates(plan)
  q <- random_coefficients(plan)
  field <- function(q, turn = 0) summed_field(plan, q, at$colatitude, at$longitude - turn)
  expect_equal(sht_filter(plan, cbind(q, q), 6:1), matrix(q * (6 - l), plan$count, 2))
  expect_on_device(sht_laplacian(plan, as_device(q)), -l * (l + 1) * q)
  expect_equal(sum(sht_spectrum(plan, q)), sum(at$weight * field(q)^2) / (4 * pi))
  expect_equal(sht_spectrum(plan, q, -q), -sht_spectrum(plan, q))
  expect_equal(field(sht_rotate(plan, q, phi = 0.4)), field(q, 0.4))
  expect_equal(sht_convert(plan, q, sht_plan(5, norm = "4pi")), q / sqrt(4 * pi))

  # Turning by theta about y and then by phi about z takes the north pole to (theta, phi).
  turned <- sht_rotate(plan, q, psi = 0.2, theta = 0.7, phi = 1.1)
  expect_equal(summed_field(plan, turned, 0.7, 1.1), summed_field(plan, q, 0, 0))
})

test_that("fields and gradients are found at any point", {
  plan <- sht_plan(5)
  q <- random_coefficients(plan)
  theta <- c(0.3, 1, 2.5)
  values <- summed_field(plan, q, theta, 2)
  expect_equal(sht_evaluate(plan, q, theta, 2), values)
  expect_on_device(sht_evaluate(plan, as_device(q), theta, 2), values)
  expect_equal(
    sht_evaluate(plan, q, theta, 2, gradient = TRUE),
    c(list(value = values), summed_gradient(plan, q, theta, 2))
  )
  l <- sht_modes(plan)$l
  outside <- sht_evaluate(plan, q, theta, 2, radius = 3, gradient = TRUE)
  expect_equal(outside$radial, summed_field(plan, -q * (l + 1) / 3^(l + 2), theta, 2))
  inside <- sht_evaluate(plan, q, theta, 2, radius = 0.5, sources = "external")
  expect_equal(inside, summed_field(plan, q / 2^l, theta, 2))
})

test_that("plans and fields that are wrong are refused with the cause", {
  plan <- sht_plan(3)
  grid <- random_array(plan$grid_dim)
  expect_error(sht_plan(-1), "`lmax`", class = "cootrt_argument_error")
  expect_error(sht_plan(3, mmax = 4), "`mmax`", class = "cootrt_argument_error")
  expect_error(sht_plan(1e5), "16383", class = "cootrt_argument_error")
  expect_error(sht_plan(3, "square"), "\"gauss\"", class = "cootrt_argument_error")
  expect_error(sht_synthesis(list(), 1), "`plan`", class = "cootrt_argument_error")
  expect_error(sht_synthesis(plan, complex(9)), "is 9.*needs 10", class = "cootrt_shape_error")
  expect_error(sht_analysis(plan, t(grid)), "4 x 8.*8 x 4", class = "cootrt_shape_error")
  expect_error(sht_analysis(plan, grid * 1i), "real", class = "cootrt_argument_error")
  expect_error(sht_vector_synthesis(plan), "`s` or `t`", class = "cootrt_argument_error")
  expect_error(sht_vector_analysis(plan, grid, NULL), class = "cootrt_argument_error")
  expect_error(sht_vector_synthesis(plan, 1:10, matrix(0, 10, 2)), class = "cootrt_shape_error")
  expect_error(sht_evaluate(plan, 1:10, 1:2, 1:3), "`colatitude`", class = "cootrt_shape_error")
  coarse <- sht_plan(9, nlat = 4, nlon = 8)
  expect_error(sht_analysis(coarse, grid), "nlat", class = "cootrt_shape_error")
})

test_that("the demo's geoid has its low off Sri Lanka and its high over New Guinea", {
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  job <- new.env()
  expect_output(sys.source(system.file("demo", "geoid.R", package = "cootrt"), job), "round-trip")
  expect_lt(job$error, 1e-11)
  at <- sht_coordinates(job$plan)
  place <- function(i) c(pi / 2 - at$colatitude[i], at$longitude[i]) * 180 / pi
  expect_lt(max(abs(place(which.min(job$geoid)) - c(4.75, 78.75))), 2)
  expect_lt(max(abs(place(which.max(job$geoid)) - c(-6, 147))), 6)
  expect_lt(max(abs(range(job$geoid) - c(-107, 85))), 3)
})
