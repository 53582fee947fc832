"""Looking back at calls: replaying them, deciding them again, and teaching a line from them."""
