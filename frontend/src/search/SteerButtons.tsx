import { ArrowRight } from "lucide-react";
import { DialogTrigger } from "react-aria-components";
import type { Schemas } from "@/api/client";
import { Button, IconButton } from "@/design/Button";
import { Form } from "@/design/Form";
import { Popover } from "@/design/Popover";
import { TextField } from "@/design/TextField";
import { nameOf, type Resource } from "@/library/resource";
import { Thumbnail } from "@/library/Thumbnail";

interface Props {
  resource: Resource;
  usedWords: string[];
  onSay: (statement: Schemas["FeedbackRequest"]) => void;
}

const DIRECTIONS = [
  { direction: "more", label: "More" },
  { direction: "less", label: "Less" },
] as const;

const EXAMPLE_WORDS = ["colourful", "bright", "crowded", "close-up", "natural", "formal"];
const WORDS_OFFERED = 6;

export function SteerButtons({ resource, usedWords, onSay }: Props) {
  const words = [...new Set([...usedWords.toReversed(), ...EXAMPLE_WORDS])].slice(0, WORDS_OFFERED);

  return DIRECTIONS.map(({ direction, label }) => (
    <DialogTrigger key={direction}>
      <Button small variant="on-photo" aria-label={`${label}… than ${nameOf(resource)}`}>
        {label}…
      </Button>
      <Popover label={`${label} of what?`}>
        {(close) => {
          function say(attribute: string) {
            close();
            onSay({ attribute, direction, resource: resource.id });
          }
          return (
            <Form onSubmit={(field) => say(field("word"))}>
              <div className="row">
                <h2 className="grow">Like this, but {direction}…</h2>
                <Thumbnail resource={resource} />
              </div>
              <div className="row">
                <TextField
                  autoFocus
                  isRequired
                  name="word"
                  aria-label="Word"
                  placeholder="any word"
                />
                <IconButton type="submit" variant="primary" icon={ArrowRight} label="Show them" />
              </div>
              <div className="row wrap">
                {words.map((word) => (
                  <button key={word} type="button" className="chip" onClick={() => say(word)}>
                    {word}
                  </button>
                ))}
              </div>
            </Form>
          );
        }}
      </Popover>
    </DialogTrigger>
  ));
}
