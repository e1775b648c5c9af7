# What the machine offers, and what is in use.

# One row for each record, with the columns of the template.
as_table <- function(records, template = records[[1L]]) {
  columns <- lapply(names(template), function(name) vapply(records, `[[`, template[[name]], name))
  list2DF(stats::setNames(columns, names(template)))
}

cootrt_settings <- function() {
  follow_wishes()
  settings <- as_table(.Call(r_settings, TRUE))
  option <- paste0("cootrt.", settings$name)
  configured <- settings$origin == "cootrt_configure"
  settings$origin[configured] <- "default"
  settings$origin[configured & option %in% names(options())] <- "option"
  cbind(settings[c("name", "value", "origin")], option, settings[c("variable", "help")])
}

# The records that `ask` gives for each plugin. Asking starts the plugin's driver.
for_each_backend <- function(ask, if_unusable) {
  follow_wishes()
  records <- lapply(.Call(r_backends), function(backend) {
    found <- tryCatch(ask(backend$index), cootrt_error = if_unusable)
    lapply(found, c, list(backend = backend$name, plugin = backend$path))
  })
  do.call(c, records)
}

cootrt_devices <- function() {
  unknown <- list(
    id = NA_character_,
    name = NA_character_,
    architecture = NA_character_,
    gpu = NA_real_,
    f64 = NA_real_,
    compute_units = NA_real_,
    total_memory = NA_real_,
    free_memory = NA_real_
  )
  found <- as_table(for_each_backend(
    function(index) .Call(r_devices, index),
    function(error) list(c(unknown, problem = conditionMessage(error)))
  ))
  usable <- !nzchar(found$problem)
  in_use <- tryCatch(cootrt_device(), cootrt_error = function(error) "")
  data.frame(
    found[c("id", "backend", "name", "architecture")],
    usable = usable,
    in_use = usable & found$id %in% in_use & !duplicated(found$id),
    gpu = found$gpu != 0,
    f64 = found$f64 != 0,
    compute_units = as.integer(found$compute_units),
    found[c("total_memory", "free_memory", "plugin")],
    problem = replace(found$problem, usable, NA)
  )
}

cootrt_libraries <- function() {
  records <- for_each_backend(function(index) .Call(r_libraries, index), function(error) list())
  found <- as_table(records, list(backend = "", name = "", version = "", path = ""))
  found[!nzchar(found$path), c("version", "path")] <- NA
  found
}

cootrt_memory <- function(device = NULL) {
  unlist(.Call(r_pool, context_for(device)$handle))
}

cootrt_release_memory <- function(device = NULL) {
  gc()
  invisible(.Call(r_trim_pool, context_for(device)$handle))
}

cootrt_cache <- function() {
  follow_wishes()
  .Call(r_cache)
}

cootrt_clear_cache <- function() {
  follow_wishes()
  invisible(.Call(r_clear_cache))
}
