"""What importing is for any game: drafts, refusals, spreadsheets and the tables in them."""
