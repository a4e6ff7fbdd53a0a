BEGIN TRANSACTION;
CREATE TABLE activities (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	link TEXT NOT NULL,
	title TEXT NOT NULL,
	setting TEXT NOT NULL,
	revealed INTEGER NOT NULL,
	due TEXT,
	set_at DOUBLE NOT NULL,
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "activities" VALUES(1,1,'question','mixed_strategies?m=3,-2;-1,2','Question','room',2,NULL,1.7982873978418326378e+09);
INSERT INTO "activities" VALUES(2,1,'vote','payoff_matrix?m=3,-2;-1,2&vote=row','Vote','room',0,NULL,1.79828739790247678752e+09);
INSERT INTO "activities" VALUES(3,1,'match','play?example=matching-pennies&rounds=3','Match','room',0,NULL,1.79828739792637944225e+09);
INSERT INTO "activities" VALUES(4,1,'homework','practice?seed=1&topics=mixed-2x2,play-safe&count=2&level=1','Homework','home',0,'2099-01-01T00:00:00+00:00',1.798287397999204874e+09);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	code TEXT NOT NULL,
	key_hash TEXT NOT NULL,
	channel TEXT NOT NULL,
	locked BOOLEAN NOT NULL,
	pace TEXT NOT NULL,
	"plan" JSON NOT NULL,
	stage JSON NOT NULL,
	stamp INTEGER NOT NULL,
	phones_stamp INTEGER NOT NULL,
	started_at DOUBLE NOT NULL,
	UNIQUE (code),
	UNIQUE (key_hash),
	UNIQUE (channel)
);
INSERT INTO "classes" VALUES(1,'12B','RPD9YT','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','994232bc88bd7e1d07c03726b34ede62',0,'follow','{"format": "playsafe-plan", "version": 1, "title": "Zo\u00eb\u2019s plan", "items": [{"kind": "guided", "link": "mixed_strategies?learn=1&screen=lines", "title": "Guided"}, {"kind": "worked", "link": "solve?m=3,-2;-1,2&ask=stability,value&costs=1&name=Fares", "title": "Worked"}, {"kind": "question", "link": "mixed_strategies?m=3,-2;-1,2", "title": "Question", "notes": "A secret note"}, {"kind": "question", "link": "practice?topic=lp&level=1&draw=7&style=exam&board=ocr", "title": "Question"}, {"kind": "vote", "link": "payoff_matrix?m=3,-2;-1,2&vote=row", "title": "Vote"}, {"kind": "vote", "link": "solve?vote=own&prompt=Fair%3F&options=Yes;No", "title": "Vote"}, {"kind": "match", "link": "play?example=matching-pennies&rounds=3", "title": "Match"}, {"kind": "homework", "link": "practice?seed=1&topics=mixed-2x2,play-safe&count=2&level=1", "title": "Homework"}]}','{"place": 6, "live": null, "aside": null, "revealed": 0, "step": null}',17,15,1.79828739772674345972e+09);
CREATE TABLE pairs (
	id INTEGER NOT NULL,
	activity_id INTEGER NOT NULL,
	row_id INTEGER,
	column_id INTEGER,
	play JSON NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(activity_id) REFERENCES activities (id) ON DELETE CASCADE,
	FOREIGN KEY(row_id) REFERENCES students (id) ON DELETE SET NULL,
	FOREIGN KEY(column_id) REFERENCES students (id) ON DELETE SET NULL
);
INSERT INTO "pairs" VALUES(1,3,1,2,'{"rounds": [[0, 1, null]], "first": null, "since": 1798287397.970937, "away": null}');
CREATE TABLE receipts (
	class_id INTEGER NOT NULL,
	message_hash TEXT NOT NULL,
	PRIMARY KEY (class_id, message_hash),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES(1,'19a907e3c580cc9e25532adf57f733e3');
INSERT INTO "receipts" VALUES(1,'1b9b98f69ba4b01d0157c4e4293399bc');
INSERT INTO "receipts" VALUES(1,'c298fd18776f06e2f2d023f1ae9b31da');
INSERT INTO "receipts" VALUES(1,'b206f14d6237dde2ace8d0ec5dd741c5');
INSERT INTO "receipts" VALUES(1,'594a5c5990afcd850daac46502844e7a');
INSERT INTO "receipts" VALUES(1,'de3eb46a4758e50e1eff4b2250095d37');
CREATE TABLE students (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	folded_name TEXT NOT NULL,
	key_hash TEXT NOT NULL,
	move_hash TEXT,
	move_until DOUBLE,
	stamp INTEGER NOT NULL,
	joined_at DOUBLE NOT NULL,
	UNIQUE (class_id, folded_name),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE,
	UNIQUE (key_hash),
	UNIQUE (move_hash)
);
INSERT INTO "students" VALUES(1,1,'Ada','ada','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL,NULL,14,1.79828739782543182371e+09);
INSERT INTO "students" VALUES(2,1,'Bo','bo','cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',NULL,NULL,0,1.79828739783398628242e+09);
CREATE TABLE work (
	activity_id INTEGER NOT NULL,
	student_id INTEGER NOT NULL,
	question INTEGER NOT NULL,
	moves JSON NOT NULL,
	results JSON NOT NULL,
	late BOOLEAN NOT NULL,
	changed_at DOUBLE NOT NULL,
	PRIMARY KEY (activity_id, student_id, question),
	FOREIGN KEY(activity_id) REFERENCES activities (id) ON DELETE CASCADE,
	FOREIGN KEY(student_id) REFERENCES students (id) ON DELETE CASCADE
);
INSERT INTO "work" VALUES(1,1,0,'[["check", 1, ["3/8", "5/8"]]]','[{"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}, {"earned": 3, "typed": ["3/8", "5/8"], "mistakes": [], "hints": 0, "right": true, "shown": false}, {"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}, {"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}]',0,1.79828739785973215105e+09);
INSERT INTO "work" VALUES(1,2,0,'[["check", 1, ["5/8", "3/8"]]]','[{"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}, {"earned": 0, "typed": ["5/8", "3/8"], "mistakes": ["SWAPPED"], "hints": 0, "right": false, "shown": false}, {"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}, {"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}]',0,1.7982873978850159645e+09);
INSERT INTO "work" VALUES(2,1,0,'[1]','[]',0,1.79828739791642808914e+09);
INSERT INTO "work" VALUES(4,1,0,'[["help", 0, []], ["check", 0, ["1", "3", "-3"]]]','[{"earned": 1, "typed": ["1", "3", "-3"], "mistakes": [], "hints": 1, "right": true, "shown": false}, {"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}, {"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}, {"earned": null, "typed": [], "mistakes": [], "hints": 0, "right": false, "shown": false}]',0,1.79828739803218746184e+09);
CREATE INDEX ix_activities_class_id ON activities (class_id);
CREATE INDEX ix_work_student_id ON work (student_id);
CREATE INDEX ix_pairs_activity_id ON pairs (activity_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('students',2);
INSERT INTO "sqlite_sequence" VALUES('activities',4);
COMMIT;
