"""Where a consignment stands, from DCSA Track & Trace or from a site's own JSON export."""
