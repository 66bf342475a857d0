"""Every sentence that Clover can say, by topic. `clover.messages` puts them into words."""
