"""Making secret entries public: plan the files, write them, and check the result."""
