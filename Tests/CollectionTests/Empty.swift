// CollectionTests
