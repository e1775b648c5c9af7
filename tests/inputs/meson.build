# What comes from outside: views, selectors, settings and files, at random and from fuzzers.
