packages:
  - packages/*
  - examples/*

catalog:
  zod: ^4.6.7
  # Exact, because llamaindex pins its core, and two copies would each keep their own settings.
  llamaindex: 0.12.1
  "@llamaindex/core": 0.6.22

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
