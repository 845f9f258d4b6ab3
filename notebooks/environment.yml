name: polycubes
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - jupyterlab>=4
  - ipykernel
  - nbclient
  - python-duckdb>=1.1
  - pandas>=2.2
  - matplotlib-base>=3.9
