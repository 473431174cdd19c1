"""The pages that make a record. Each turns a draft and an act into the next draft, as it is to be shown."""
