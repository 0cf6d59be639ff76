"""The pages of the settings that belong to Blocks."""
