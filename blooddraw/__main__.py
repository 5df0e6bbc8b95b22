from blooddraw.cli import main

raise SystemExit(main())
