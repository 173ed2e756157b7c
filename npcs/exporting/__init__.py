"""A roster or a bestiary as a file, in forms that Retinue imports again."""
