packages:
  - apps/*
  - packages/*
  - scripts/packaging

onlyBuiltDependencies:
  - deno
  - esbuild

# These download drivers that ITB never uses: it speaks BiDi to the browser itself.
ignoredBuiltDependencies:
  - edgedriver
  - geckodriver
