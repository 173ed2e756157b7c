"""B/X: monsters and rival adventurers, on the osrlib rules library."""
