"""The pages of this app, a module for each thing that people come to do."""
