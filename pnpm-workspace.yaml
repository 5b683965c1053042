packages:
  - packages/*
  - examples/*

catalog:
  zod: ^4.6.7

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
