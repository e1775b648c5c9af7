skip_if_not_installed("parallel")

test_that("mclapply() works on the CPU after the parent has computed there", {
  with_options(list(cootrt.backend = "cpu"), {
    plan <- sht_plan(127)
    q <- random_coefficients(plan, 4)
    a <- random_array(300, 300)
    inherited <- as_device(a)
    grids <- sht_synthesis(plan, q)
    expect_on_device(inherited %*% inherited, a %*% a)

    results <- parallel::mclapply(1:4, mc.cores = 2, function(i) {
      gc()
      list(q = sht_analysis(plan, grids[,, i]), product = inherited %*% inherited * i)
    })
    for (i in 1:4) {
      expect_equal(results[[i]]$q, q[, i], tolerance = 1e-12)
      expect_on_device(results[[i]]$product, a %*% a * i)
    }
    expect_equal(sht_analysis(plan, grids), q, tolerance = 1e-12)
  })
})

test_that("children draw different random numbers", {
  draws <- parallel::mclapply(1:2, mc.cores = 2, function(i) sum(device_runif(9, device = "cpu")))
  expect_false(draws[[1]] == draws[[2]])
})

test_that("after the parent has used a driver, a child gets the CPU or an error", {
  skip_unless_two_devices()
  plan <- sht_plan(3)
  q <- random_coefficients(plan)
  x <- sht_synthesis(plan, as_device(q))
  grid <- as.array(x)
  refusal <- function(code) {
    tryCatch(code, cootrt_error = function(error) grepl("was forked", conditionMessage(error)))
  }
  results <- parallel::mclapply(1:2, mc.cores = 2, function(i) {
    refused <- c(
      refusal(sum(x)), refusal(as_device(x, device = "cpu")), refusal(serialize(x, NULL)),
      refusal(as_device(1, device = device_of(x)))
    )
    x <<- NULL
    gc()
    cootrt_use("auto")
    list(
      refused,
      cootrt_device(),
      unique(subset(cootrt_devices(), usable)$id),
      sht_analysis(plan, grid)
    )
  })
  expect_equal(results, rep(list(list(rep(TRUE, 4), "cpu:0", "cpu:0", q)), 2))
  expect_on_device(sht_analysis(plan, x), q)
})

test_that("children may start a driver that the parent has not", {
  skip_unless_two_devices()
  results <- in_new_session(
    function(device) {
      sum(cootrt::as_device(1:3))
      parallel::mclapply(1:2, mc.cores = 2, function(i) {
        x <- cootrt::as_device(1:3, device = device) * i
        list(cootrt::device_of(x), sum(x))
      })
    },
    cootrt_device(),
    env = c(COOTRT_BACKEND = "cpu")
  )
  expect_identical(results, list(list(cootrt_device(), 6), list(cootrt_device(), 12)))
})
