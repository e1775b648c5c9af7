# The settings in force and the open contexts. A device has one context, so its work is in order.

session <- new.env(parent = emptyenv())

.onLoad <- function(libname, pkgname) {
  # Debian's folder is built in. R's own prefix is that of a conda environment, for example.
  prefixes <- c(dirname(dirname(R.home())), "/usr/local", "/usr")
  libraries <- c(file.path("lib", .Call(r_multiarch)), "lib64", "lib")
  for (prefix in unique(prefixes)) {
    for (folder in file.path(prefix, libraries, "cootrt", "plugins-1")) {
      .Call(r_add_plugin_folder, folder)
    }
  }

  # The first use reports what is wrong. Until then, other packages' C code needs R's defaults.
  suppressWarnings({
    settings <- as_table(.Call(r_settings, FALSE))
    session$names <- settings$name
    session$variables <- c(settings$variable, "COOTRT_CONFIG", "R_USER_CACHE_DIR")
    tryCatch(follow_wishes(), cootrt_error = identity)
  })
  session$wishes <- NULL
}

.onUnload <- function(libpath) {
  .Call(r_unload)
  library.dynam.unload("cootrt", libpath)
}

configure_from_option <- function(name, value) {
  if (!is.null(value)) {
    option <- paste0("getOption(\"cootrt.", name, "\")")
    demand(is.atomic(value) && length(value) == 1L && !is.na(value), option, "one value")
    value <- as.character(value)
  }
  .Call(r_configure, name, value)
}

# Where the user has said nothing, CRAN's rules replace the library's defaults.
configure_defaults <- function() {
  settings <- as_table(.Call(r_settings, TRUE))
  unset <- settings$name[settings$origin == "default"]
  if ("cache_dir" %in% unset) {
    folder <- tools::R_user_dir("cootrt", "cache")
    if (!grepl("^[/~]", folder)) {
      folder <- file.path(getwd(), folder)
    }
    .Call(r_configure, "cache_dir", folder)
  }
  if ("cpu.threads" %in% unset) {
    allowed <- .Call(r_describe_context, .Call(r_open, "cpu"))$compute_units
    .Call(r_configure, "cpu.threads", as.character(min(2, allowed)))
  }
}

# A context keeps the settings that it was opened with, so a change retires them all. So does a
# fork, which no driver survives.
follow_wishes <- function() {
  wishes <- list(
    options = lapply(paste0("cootrt.", session$names), getOption),
    variables = Sys.getenv(session$variables, names = FALSE),
    process = Sys.getpid()
  )
  if (identical(wishes, session$wishes)) {
    return(invisible())
  }
  retired <- if (identical(session$process, wishes$process)) session$contexts
  session$wishes <- session$in_use <- NULL
  session$contexts <- list()
  session$process <- wishes$process
  for (context in retired) {
    .Call(r_sync, context$handle)
  }
  Map(configure_from_option, session$names, wishes$options)
  configure_defaults()
  session$wishes <- wishes
}

# NULL lets the settings decide.
open_context <- function(selector) {
  handle <- .Call(r_open, selector)
  id <- .Call(r_describe_context, handle)$id
  if (is.null(session$contexts[[id]])) {
    session$contexts[[id]] <- list(id = id, handle = handle)
  }
  session$contexts[[id]]
}

# A list of the id and the handle, for a selector, or with NULL for the device in use.
context_for <- function(device = NULL) {
  follow_wishes()
  if (is.null(device)) {
    if (is.null(session$in_use)) {
      session$in_use <- open_context(NULL)
    }
    return(session$in_use)
  }
  demand(is_string(device), "device", "a selector such as \"cpu\" or \"cuda:0\"")
  if (is.null(session$contexts[[device]])) {
    session$contexts[[device]] <- open_context(device)
  }
  session$contexts[[device]]
}

# The handle of the context on which to compute with x.
context_of <- function(x) {
  context_for(if (is_device(x)) device_of(x))$handle
}

cootrt_use <- function(backend) {
  demand(is.null(backend) || is_string(backend), "backend", "a selector such as \"cpu\", or NULL")
  before <- options(cootrt.backend = backend)
  on.exit(options(before))
  session$wishes <- NULL
  context_for()
  on.exit()
  invisible(before$cootrt.backend)
}

cootrt_device <- function() {
  context_for()$id
}

cootrt_sync <- function() {
  follow_wishes()
  for (context in session$contexts) {
    .Call(r_sync, context$handle)
  }
  invisible()
}
