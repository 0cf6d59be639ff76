"""The painter of Blocks: cells, a well with its hold and preview, and the home card."""
