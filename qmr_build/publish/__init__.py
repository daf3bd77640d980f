"""Making a site of the pages: MkDocs, the output folder and the server."""
