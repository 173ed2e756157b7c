"""B/X stat lines and blocks as books, adventures and Retinue itself write them."""
