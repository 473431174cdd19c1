"""The search engine shared by the solver, the bots and the review: proofs, estimates and budgets."""
