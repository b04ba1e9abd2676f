//! Many URLs against one robots.txt.
