CREATE TABLE `wp_pastimes_entries` (
  `id` bigint(20) unsigned NOT NULL AUTO_INCREMENT,
  `post_id` bigint(20) unsigned NOT NULL,
  `game` varchar(20) NOT NULL,
  `deal` varchar(32) NOT NULL,
  `name` varchar(40) NOT NULL,
  `milliseconds` int(10) unsigned NOT NULL,
  `assisted` tinyint(1) NOT NULL,
  `record` text NOT NULL,
  `fingerprint` char(32) NOT NULL,
  `email` varchar(100) NOT NULL DEFAULT '',
  `consent` text DEFAULT NULL,
  `contest` smallint(5) unsigned NOT NULL DEFAULT 0,
  `hidden` tinyint(1) NOT NULL DEFAULT 0,
  `drawn` tinyint(1) NOT NULL DEFAULT 0,
  `created` datetime NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `fingerprint` (`post_id`,`fingerprint`),
  KEY `board` (`post_id`,`game`,`deal`,`hidden`,`assisted`,`milliseconds`),
  KEY `email` (`email`),
  KEY `created` (`created`)
) ENGINE=InnoDB AUTO_INCREMENT=9 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_unicode_520_ci;
INSERT INTO `wp_pastimes_entries` VALUES (1,900,'mine-field','1bjx6kwcxghw6','Ann',11000,0,'1vkLHMDmEHDKCXQNVRZckBNKTLMRZfkLHMDRZckFTzQzMSDDZMNMDkKNFHBZzMXaaaablnWnWnoNNNNN27892027g211CaaaabbbdaiNODMkplpbbaabd105Oabf105Od0ejziu9','3be9706629014e2a26d6a107f10364b3','ann@example.com','A mug.',0,0,0,'2026-12-31 12:39:10');
INSERT INTO `wp_pastimes_entries` VALUES (2,900,'mine-field','1bjx6kwcxghw6','Zoë O\'Neil',12000,0,'1vkLHMDmEHDKCXQNVRZckBNKTLMRZfkLHMDRZckFTzQzMSDDZMNMDkKNFHBZzMXaaaablnWnWnoNNNNN27892027g230OaaaabbbdaiNODMkplpbbaabd115uabf115ud1eak98m','89229c0403a5ad1ebf39900e08a5a27d','zoe@example.com','A mug.',0,0,1,'2026-12-31 12:39:10');
INSERT INTO `wp_pastimes_entries` VALUES (3,900,'mine-field','1bjx6kwcxghw6','山田',13000,0,'1vkLHMDmEHDKCXQNVRZckBNKTLMRZfkLHMDRZckFTzQzMSDDZMNMDkKNFHBZzMXaaaablnWnWnoNNNNN27892027g250aaaaabbbdaiNODMkplpbbaabd125aabf125ad1vjoj4a','3536e32a9d369a4cd0fe6c6e011b46a0','',NULL,0,0,0,'2026-12-31 12:39:10');
INSERT INTO `wp_pastimes_entries` VALUES (4,900,'mine-field','1bjx6kwcxghw6','Liar',0,0,'1vkLHMDmEHDKCXQNVRZckBNKTLMRZfkLHMDRZckFTzQzMSDDZMNMDkKNFHBZzMXaaaablnWnWnoNNNNN27892027g1730OaaaabbbdaiNODMkplpbbaabd865uabf865ud10rdf7e','b23bcc29278a0b6198a062bbcc305612','',NULL,0,0,0,'2026-12-31 12:39:10');
INSERT INTO `wp_pastimes_entries` VALUES (5,900,'mine-field','1bjx6kwcxghw6','Rude',14000,0,'1vkLHMDmEHDKCXQNVRZckBNKTLMRZfkLHMDRZckFTzQzMSDDZMNMDkKNFHBZzMXaaaablnWnWnoNNNNN27892027g269maaaabbbdaiNODMkplpbbaabd134Gabf134Gd0pwx0e9','8b5e58d0633d432f0360808e06d62c3e','',NULL,0,1,0,'2026-12-31 12:39:10');
INSERT INTO `wp_pastimes_entries` VALUES (6,900,'mine-field','1bjx6kwcxghw6','Helped',3000,1,'1vkLHMDmEHDKCXQNVRZckBNKTLMRZfkLHMDRZckFTzQzMSDDZMNMDkKNFHBZzMXaaaablnWnWnoNNNNN27892027g57KbaaabbbdaiNODMkplpbbaabd28Sabf28Sd1m5bup1','f696dab719ce6bb781f27cc08d706919','',NULL,0,0,0,'2026-12-31 12:39:10');
INSERT INTO `wp_pastimes_entries` VALUES (7,900,'mine-field','1bjx6kwcxghw6','Junk',1000,0,'1vjunkjunkjunkjunk','b2cf82f432916a81b9a88e3cef728704','',NULL,0,0,0,'2026-12-31 12:39:10');
INSERT INTO `wp_pastimes_entries` VALUES (8,900,'mine-field','1bjx6kwcxghw6','Cy',15000,0,'1vkLHMDmEHDKCXQNVRZckBNKTLMRZfkLHMDRZckFTzQzMSDDZMNMDkKNFHBZzMXaaaablnWnWnoNNNNN27892027g288yaaaabbbdaiNODMkplpbbaabd144mabf144md0ih4kan','002f7a72afc7b480b5c4def0c8c535c9','cy@example.com','A book.',1,0,0,'2026-12-31 12:39:11');
CREATE TABLE `wp_pastimes_counts` (
  `day` date NOT NULL,
  `game` varchar(20) NOT NULL,
  `starts` int(10) unsigned NOT NULL,
  `wins` int(10) unsigned NOT NULL,
  PRIMARY KEY (`day`,`game`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_unicode_520_ci;
CREATE TABLE `wp_pastimes_rates` (
  `period` int(10) unsigned NOT NULL,
  `sender` char(8) NOT NULL,
  `requests` int(10) unsigned NOT NULL,
  PRIMARY KEY (`period`,`sender`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_unicode_520_ci;
INSERT INTO `wp_pastimes_rates` VALUES (2997867,'d5b4b4a5',8);
INSERT INTO `wp_posts` (`ID`, `post_author`, `post_date`, `post_date_gmt`, `post_content`, `post_title`, `post_excerpt`, `post_status`, `comment_status`, `ping_status`, `post_password`, `post_name`, `to_ping`, `pinged`, `post_modified`, `post_modified_gmt`, `post_content_filtered`, `post_parent`, `guid`, `menu_order`, `post_type`, `post_mime_type`, `comment_count`) VALUES (900,1,'2026-12-31 12:39:11','2026-12-31 12:39:11','[pastimes game=\"mine-field\" layout=\".x.x./ooooo\" scores contest=\"A book.\" contest-closes=\"2999-01-01\"]','Prize puzzle','','publish','closed','open','','prize-puzzle','','','2026-12-31 12:39:11','2026-12-31 12:39:11','',0,'http://localhost/?p=900',0,'post','',0);
INSERT INTO `wp_postmeta` VALUES (NULL,900,'_encloseme','1');
INSERT INTO `wp_postmeta` VALUES (NULL,900,'_pastimes_contests_mine-field','a:2:{i:0;a:3:{s:7:\"consent\";s:6:\"A mug.\";s:6:\"closes\";s:10:\"2999-01-01\";s:5:\"games\";a:1:{i:0;a:2:{s:6:\"layout\";s:11:\".x.x./ooooo\";s:8:\"timezone\";s:6:\"+00:00\";}}}i:1;a:3:{s:7:\"consent\";s:7:\"A book.\";s:6:\"closes\";s:10:\"2999-01-01\";s:5:\"games\";a:1:{i:0;a:2:{s:6:\"layout\";s:11:\".x.x./ooooo\";s:8:\"timezone\";s:6:\"+00:00\";}}}}');
INSERT INTO `wp_options` VALUES (NULL,'pastimes_schema','1','yes');
