"""The one search that the solver, the bots and the review share: proofs, estimates and their limits."""
