"""Operations for fights, maps, monsters and the GM's table."""
