"""Operations on whole campaigns and their sessions."""
