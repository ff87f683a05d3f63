# The tests that are too slow for every push.
name: Sweep

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: python build.py test
        env:
          PYGAMES_ALL: "1"

  other-browsers:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # The tests use Debian's Firefox ESR and WebKitGTK, which build.py installs as root.
    container:
      image: node:22-bookworm
      options: --shm-size=2g
    steps:
      - uses: actions/checkout@v7
      - name: Install Python's venv module
        run: apt-get update -qq && apt-get install -y -qq python3-venv
      - name: Install micromamba, which build.py fetches geckodriver with
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: python3 build.py browsers
        env:
          # Firefox refuses to run as root in a home folder that belongs to another user.
          HOME: /root
