"""Planning the files that `new`, `import` and `reveal` write. Nothing is written here."""
