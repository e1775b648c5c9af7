# Fake drivers and allocators that fail, under the real plugins.
