packages:
  - packages/*
  - interop

onlyBuiltDependencies:
  - bun
  - deno
  - esbuild
  - node
  - workerd
