# This file makes this directory a pnpm root of its own, separate from the workspace.
# The install scripts report analytics, and nothing here needs them.
ignoreScripts: true
