from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("search", "0001_initial")]

    operations = [
        migrations.RunSQL(
            "CREATE VIRTUAL TABLE search_words"
            " USING fts5(words, tokenize = 'porter unicode61 remove_diacritics 2')",
            reverse_sql="DROP TABLE search_words",
        )
    ]
