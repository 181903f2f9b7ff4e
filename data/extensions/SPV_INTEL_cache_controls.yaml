format: 2
spirv_extension: SPV_INTEL_cache_controls
about: How each level of cache should treat a load or a store.
bindings:
- {listed: spirv.Decorations, spv: Decoration.CacheControlLoadINTEL}
- {listed: spirv.Decorations, spv: Decoration.CacheControlStoreINTEL}
